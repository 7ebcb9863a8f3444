// Command tool verifies replays of the recipes, and has bots play them.
package main

import (
	"example.com/recipes"

	"puyo64/tool"
)

func main() { tool.Main(recipes.Modes()...) }
