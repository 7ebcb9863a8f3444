package canvas

// Color is one colour for every kind of terminal: 24 bits of red, green and blue, the basic
// colour that stands in for it, and whether it counts as ink where there is no colour at all.
type Color uint32

// Basic is one of the 16 colours that every colour terminal has.
type Basic uint8

// The basic colours. Bright may be added to each.
const (
	Black Basic = iota
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White
	Bright
)

const (
	rgbBits          = 24
	rgbMask    Color = 1<<rgbBits - 1
	solidColor Color = 1 << 28
)

// Paper returns a colour that is the terminal's own background where there are no colours.
func Paper(rgb uint32, basic Basic) Color { return Color(rgb) | Color(basic)<<rgbBits }

// Solid returns a colour that is the terminal's own foreground where there are no colours.
func Solid(rgb uint32, basic Basic) Color { return Paper(rgb, basic) | solidColor }

// IsSolid reports whether c was made by [Solid].
func (c Color) IsSolid() bool { return c&solidColor != 0 }

// Basic returns the stand-in for c among 16 colours.
func (c Color) Basic() Basic { return Basic(c>>rgbBits) % (2 * Bright) }

// RGB returns the channels of c.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Toward returns c moved some percent of the way to another colour. Its stand-ins stay c's.
func (c Color) Toward(other Color, percent int) Color {
	mixed := c &^ rgbMask
	for shift := 0; shift < rgbBits; shift += 8 {
		from := int(uint8(c >> shift))
		to := int(uint8(other >> shift))
		mixed |= Color(from+(to-from)*percent/100) << shift
	}
	return mixed
}

// Shade returns a darker c, which is paper where there are no colours.
func (c Color) Shade(percent int) Color {
	return Paper(uint32(c.Toward(0, percent)&rgbMask), c.Basic()%Bright)
}

// Indexed returns the nearest colour in the cube or the grey ramp of a 256-colour terminal.
func (c Color) Indexed() uint8 {
	const firstOfCube, firstGrey, greys = 16, 232, 24
	r, g, b := c.RGB()
	mean := (int(r) + int(g) + int(b)) / 3
	grey := min(max(mean-3, 0)/10, greys-1)
	greyLevel := 8 + 10*grey
	cube, cubeError, greyError := 0, 0, 0
	for _, channel := range [...]int{int(r), int(g), int(b)} {
		step, level := cubeStep(channel)
		cube = cube*6 + step
		cubeError += square(channel - level)
		greyError += square(channel - greyLevel)
	}
	if greyError < cubeError {
		return uint8(firstGrey + grey)
	}
	return uint8(firstOfCube + cube)
}

// cubeStep returns the nearest of the cube's six steps, whose levels are 0, 95, 135, 175, 215 and 255.
func cubeStep(channel int) (step, level int) {
	if channel < 48 {
		return 0, 0
	}
	step = max((channel-35)/40, 1)
	return step, 55 + 40*step
}

func square(n int) int { return n * n }
