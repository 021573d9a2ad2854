/* Arm's MPS2 with a Cortex-M4. It has megabytes, and is held to what a small chip has. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}
_stack_reserve = 7K;
