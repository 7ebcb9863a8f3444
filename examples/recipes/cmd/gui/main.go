// Command gui plays the recipes in a window.
package main

import (
	"example.com/recipes"

	"puyo64/frontends/ebiten"
)

func main() { ebiten.Main(recipes.Modes()...) }
