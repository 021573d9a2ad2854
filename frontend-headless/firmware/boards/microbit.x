/* A BBC micro:bit v1 (Cortex-M0), held to 128 KiB of its flash. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 128K
  RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}
_stack_reserve = 6K;
