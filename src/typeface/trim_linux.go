package typeface

import "syscall"

// forget takes a mapped file's pages out of this process. They stay in the system's cache.
func forget(mapped []byte) { _ = syscall.Madvise(mapped, syscall.MADV_DONTNEED) }
