package tty

import (
	"cmp"
	"slices"
	"strings"
)

// Depth is how many colours a terminal has.
type Depth int

// The depths.
const (
	NoColor Depth = iota
	Colors16
	Colors256
	TrueColor
)

// Profile is what a terminal can show.
type Profile struct {
	Depth Depth
	ASCII bool
}

// Detect reads a terminal's profile from the environment, on the system that GOOS names.
func Detect(getenv func(string) string, goos string) Profile {
	profile := Profile{Depth: depthOf(getenv("TERM"), getenv("COLORTERM")), ASCII: !narrowUTF8(getenv)}
	if goos == "windows" { // where termbox draws through the console, in UTF-16
		profile = Profile{Depth: Colors16}
	}
	if getenv("NO_COLOR") != "" {
		profile.Depth = NoColor
	}
	return profile
}

func depthOf(term, colorTerm string) Depth {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(term, part) })
	}
	switch {
	case strings.HasPrefix(term, "vt1"), strings.HasPrefix(term, "vt2"), strings.HasSuffix(term, "-mono"), strings.HasSuffix(term, "-m"):
		return NoColor
	case colorTerm == "truecolor", colorTerm == "24bit", has("direct", "kitty", "ghostty", "alacritty", "foot", "wezterm"):
		return TrueColor
	case has("256color"):
		return Colors256
	}
	return Colors16
}

// narrowUTF8 reports whether the locale has our line and block characters, one column wide.
// East Asian terminals may draw them two wide.
func narrowUTF8(getenv func(string) string) bool {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))
	language, _, _ := strings.Cut(strings.ReplaceAll(locale, ".", "_"), "_")
	eastAsian := language == "ja" || language == "ko" || language == "zh"
	return !eastAsian && strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")
}
