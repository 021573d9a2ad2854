/* The stack has all the RAM that statics leave. A battle that leaves too little fails to link. */
ASSERT(_stack_start - _stack_end >= _stack_reserve, "the world leaves too little RAM for the stack");
