package platform

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trimHeap(void) { malloc_trim(0); }
#else
static void trimHeap(void) {}
#endif
*/
import "C"

import "runtime/debug"

// giveBackMemory returns to the system what a larger window or the 3D has left free. Neither Go nor
// glibc is quick to, and a school's PC has little.
func giveBackMemory() {
	debug.FreeOSMemory()
	C.trimHeap()
}
