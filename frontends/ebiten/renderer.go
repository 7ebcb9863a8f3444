package ebiten

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
)

var quadIndices = []uint32{0, 1, 2, 1, 2, 3}

// renderer draws a canvas. Ebitengine packs the sprites into one texture and joins the calls.
type renderer struct {
	library  *art.Library
	textures map[*art.Sprite]*ebiten.Image
	vertices [4]ebiten.Vertex
	options  ebiten.DrawTrianglesOptions
}

// draw paints the part of a canvas that lies in region.
func (r *renderer) draw(window *ebiten.Image, c *canvas.Canvas, region image.Rectangle) {
	r.adopt(c.Library)
	var target *ebiten.Image
	for i := range c.Quads {
		quad := &c.Quads[i]
		if !quad.Bounds().Overlaps(region) {
			continue
		}
		clip := quad.Clip.Intersect(region)
		if target == nil || clip != target.Bounds() {
			target = window.SubImage(clip).(*ebiten.Image)
		}
		r.place(quad)
		target.DrawTriangles32(r.vertices[:], quadIndices, r.texture(quad.Sprite), &r.options)
	}
}

// adopt frees the textures of a library that is no longer in use.
func (r *renderer) adopt(library *art.Library) {
	if library == r.library {
		return
	}
	for _, texture := range r.textures {
		texture.Deallocate()
	}
	r.library = library
	r.textures = map[*art.Sprite]*ebiten.Image{}
}

func (r *renderer) texture(sprite *art.Sprite) *ebiten.Image {
	texture, ok := r.textures[sprite]
	if !ok {
		texture = ebiten.NewImageFromImage(sprite.Pixels)
		r.textures[sprite] = texture
	}
	return texture
}

func (r *renderer) place(quad *canvas.Quad) {
	r.options = ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	if quad.Smooth {
		r.options.Filter = ebiten.FilterLinear
	}
	x, y := quad.To.Middle()
	sin, cos := math.Sincos(quad.Angle)
	for i := range r.vertices {
		right, low := i%2, i/2
		dx := (float64(right) - 0.5) * quad.To.W
		dy := (float64(low) - 0.5) * quad.To.H
		color := [2]art.Color{quad.Top, quad.Bottom}[low]
		r.vertices[i] = ebiten.Vertex{
			DstX: float32(x + dx*cos - dy*sin), DstY: float32(y + dx*sin + dy*cos),
			SrcX: float32(quad.From.Min.X + right*quad.From.Dx()), SrcY: float32(quad.From.Min.Y + low*quad.From.Dy()),
			ColorR: color.R, ColorG: color.G, ColorB: color.B, ColorA: color.A,
		}
	}
}
