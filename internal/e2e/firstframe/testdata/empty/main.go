//go:build js

// Command empty is the least Ebitengine program. Like the game, it labels its canvas when it has drawn a frame.
package main

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{}

func (game) Update() error { return nil }

func (game) Layout(width, height int) (int, int) { return width, height }

func (game) Draw(*ebiten.Image) {
	js.Global().Get("document").Call("querySelector", "canvas").Call("setAttribute", "aria-label", "empty")
}

func main() { panic(ebiten.RunGame(game{})) }
