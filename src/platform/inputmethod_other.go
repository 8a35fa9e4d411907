//go:build !windows

package platform

import "image"

// Here SDL's text input switches the input method for every window.

func attachInputMethod(image.Rectangle) {}

func detachInputMethod() {}
