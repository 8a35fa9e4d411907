//go:build !linux

package typeface

// forget is needed only on Linux, which maps in much of a file around each page that is touched.
func forget([]byte) {}
