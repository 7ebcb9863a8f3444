// Command gui plays Bombs in a window.
package main

import (
	"example.com/bomb"

	"puyo64/frontends/ebiten"
)

func main() { ebiten.Main(bomb.Mode()) }
