// Command server hosts online matches of the recipes.
package main

import (
	"example.com/recipes"

	"puyo64/server"
)

func main() { server.Main(recipes.Modes()...) }
