// Command gui plays Join in a window.
package main

import (
	"example.com/join"
	"puyo64/frontends/ebiten"
)

func main() { ebiten.Main(join.Mode()) }
