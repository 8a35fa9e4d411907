package platform

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trimHeap(void) { malloc_trim(0); }
static void holdHeap(int bytes) { mallopt(M_TRIM_THRESHOLD, bytes); mallopt(M_MMAP_THRESHOLD, bytes / 16); }
#else
static void trimHeap(void) {}
static void holdHeap(int bytes) {}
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

// holdFrameMemory keeps glibc from giving back what Mesa's emulator frees after each frame and takes
// again for the next. Those page faults cost over a millisecond a frame.
func holdFrameMemory() {
	const held = 16 << 20
	C.holdHeap(held)
}
