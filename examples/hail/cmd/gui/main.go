// Command gui plays Hail in a window.
package main

import (
	"example.com/hail"

	"puyo64/frontends/ebiten"
)

func main() { ebiten.Main(hail.Mode()) }
