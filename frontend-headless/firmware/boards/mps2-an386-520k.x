/* The same board, held to the RAM of an RP2350. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM   : ORIGIN = 0x20000000, LENGTH = 520K
}
_stack_reserve = 4608;
