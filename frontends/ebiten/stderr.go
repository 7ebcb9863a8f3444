//go:build !windows

package ebiten

import "os"

var stderr = os.Stderr
