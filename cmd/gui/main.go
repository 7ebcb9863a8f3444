// Command gui plays 64 PuyoPuyo in a window.
package main

import (
	"puyo64/frontends/ebiten"
	"puyo64/internal/catalog"
)

func main() { ebiten.Main(catalog.Modes()...) }
