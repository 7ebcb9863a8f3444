package ansi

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
	Depth        Depth
	PlainBorders bool // it lacks our lines and blocks, or may draw them two columns wide
	PlainText    bool // it has only ASCII
	// Locale names the player's language. It is empty if the terminal could not show that.
	Locale string
}

// Detect reads a terminal's profile from its environment.
func Detect(getenv func(string) string) Profile {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))
	isUTF8 := containsAny(locale, "utf-8", "utf8")
	language, _, _ := strings.Cut(strings.ReplaceAll(locale, ".", "_"), "_")
	isEastAsian := slices.Contains([]string{"ja", "ko", "zh"}, language)
	profile := Profile{Depth: detectDepth(getenv), PlainBorders: isEastAsian || !isUTF8, PlainText: !isUTF8}
	if isUTF8 {
		profile.Locale = cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	}
	return profile
}

func detectDepth(getenv func(string) string) Depth {
	term := getenv("TERM")
	isMonochrome := containsAny(term, "vt1", "vt2", "-mono") || strings.HasSuffix(term, "-m")
	// GNU screen sets STY. Before version 5 it garbles true colour, but passes COLORTERM on.
	claimsTrueColor := containsAny(getenv("COLORTERM"), "truecolor", "24bit") && getenv("STY") == ""
	switch {
	case getenv("NO_COLOR") != "", isMonochrome:
		return NoColor
	case claimsTrueColor, containsAny(term, "direct", "kitty", "ghostty", "alacritty", "foot", "wezterm"):
		return TrueColor
	case strings.Contains(term, "256color"):
		return Colors256
	}
	return Colors16
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}
