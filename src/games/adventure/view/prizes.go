package view

import "compuclick/src/draw"

// BitMesh returns a bit, a metre in radius, for a gadget or a task that shows its own.
func BitMesh() *draw.Mesh { return coin() }

// SecretMesh returns a secret disk, centred on its middle.
func SecretMesh() *draw.Mesh { return floppy() }
