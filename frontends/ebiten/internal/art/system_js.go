package art

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"sync"
	"syscall/js"
)

// unassigned is no character, so a browser draws for it what it draws for any that its fonts lack.
const unassigned = "\U0010FFFD"

// scratch is the 2D context of a canvas that is never shown.
var scratch = sync.OnceValue(func() js.Value {
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	return canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

// typeset paints a cluster in the system's fonts, and returns its advance. It reports false if none has it.
func typeset(cluster string, f Font) (sprite *Sprite, advance float64, ok bool) {
	sheet, origin, advance := browserText(cluster, f)
	missing, _, _ := browserText(unassigned, f)
	return trimmed(sheet, origin), advance, !bytes.Equal(sheet.Pix, missing.Pix)
}

func browserText(text string, f Font) (sheet *image.RGBA, origin image.Point, advance float64) {
	weight := 500
	if f.Heavy {
		weight = 700
	}
	font := fmt.Sprintf("%d %dpx ui-rounded, system-ui, sans-serif", weight, f.Size)
	context := scratch()
	context.Set("font", font)
	advance = context.Call("measureText", text).Get("width").Float()
	sheet, origin = newSheet(advance, f)

	// A new size clears the canvas, and its settings too.
	context.Get("canvas").Set("width", sheet.Rect.Dx())
	context.Get("canvas").Set("height", sheet.Rect.Dy())
	context.Set("font", font)
	context.Set("fillStyle", "white")
	context.Call("fillText", text, origin.X, origin.Y)

	straight := image.NewNRGBA(sheet.Rect)
	js.CopyBytesToGo(straight.Pix, context.Call("getImageData", 0, 0, sheet.Rect.Dx(), sheet.Rect.Dy()).Get("data"))
	draw.Draw(sheet, sheet.Rect, straight, image.Point{}, draw.Src)
	return sheet, origin, advance
}
