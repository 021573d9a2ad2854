/* The same board, with more stack. With the feature `combat` a kind is about a kilobyte, and loading one takes several copies. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}
_stack_reserve = 16K;
