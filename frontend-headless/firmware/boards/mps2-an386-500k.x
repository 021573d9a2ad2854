/* The same board, held to 500 KiB, which leaves 20 of an RP2350's RAM for the rest of a program. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM   : ORIGIN = 0x20000000, LENGTH = 500K
}
_stack_reserve = 6K;
