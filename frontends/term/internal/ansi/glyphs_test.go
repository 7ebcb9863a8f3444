package ansi

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"github.com/charmbracelet/x/vt"

	"puyo64/frontends/term/internal/canvas"
)

// reversed is the emulator's attribute for a cell whose colours are swapped.
const reversed = 1 << 5

// sight is what a person can tell of a cell: a blank shows only its background, unless it is reversed.
type sight struct {
	text   string
	fg, bg color.Color
	attrs  uint8
}

func sightOf(screen *vt.Emulator, x, y int) sight {
	cell := screen.CellAt(x, y)
	if cell.Content == " " && cell.Style.Attrs&reversed == 0 {
		return sight{text: " ", bg: cell.Style.Bg}
	}
	return sight{cell.Content, cell.Style.Fg, cell.Style.Bg, cell.Style.Attrs}
}

func scribble(c *canvas.Canvas, random *rand.Rand) {
	colors := []canvas.Color{
		canvas.Paper(0x101020, canvas.Black), canvas.Solid(0xf0c040, canvas.Yellow), canvas.Solid(0x40c0f0, canvas.Cyan),
	}
	for range 6 {
		area := canvas.Box(random.IntN(c.Size.X), random.IntN(c.Size.Y), 1+random.IntN(6), 1)
		ink := canvas.Ink{Fg: colors[random.IntN(len(colors))], Bold: random.IntN(2) == 0}
		switch random.IntN(3) {
		case 0:
			c.Fill(area, ink.Fg)
		case 1:
			c.Pixels(area, ink.Fg)
		default:
			c.Text(area.Min.X, area.Min.Y, "6 4", ink)
		}
	}
}

func TestGlyphsLookLikeTheCellsThatTheyStandFor(t *testing.T) {
	for _, depth := range []Depth{NoColor, Colors16, Colors256, TrueColor} {
		random := rand.New(rand.NewPCG(1, uint64(depth)))
		var c canvas.Canvas
		var diff canvas.Diff
		c.Resize(image.Pt(24, 3))
		c.Clear(0)
		thrifty, plain := vt.NewEmulator(25, 3), vt.NewEmulator(25, 3)
		for range 100 {
			scribble(&c, random)
			diff.Update(&c)
			_, _ = thrifty.Write(depth.AppendRuns(nil, &c, depth.Glyphs(nil, &c, diff.Sure)))
			_, _ = plain.Write(depth.AppendEach(nil, &c, diff.Sure))
			for i := range c.Cells {
				x, y := i%c.Size.X, i/c.Size.X
				if got, want := sightOf(thrifty, x, y), sightOf(plain, x, y); got != want {
					t.Fatalf("depth %d, cell %d,%d: %v, and not %v", depth, x, y, got, want)
				}
			}
		}
	}
}
