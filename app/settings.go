package app

// Theme is a set of colours.
type Theme uint8

// The themes.
const (
	Dark Theme = iota
	Light
	HighContrast
)

// Settings are those of the player's choices that a frontend must honour.
type Settings struct {
	Theme         Theme
	Volume        int // from 0 to 100
	ReducedMotion bool
}

// Settings returns the player's choices, which may change with any input.
func (a *App) Settings() Settings {
	chosen := a.library.Store.Settings()
	return Settings{Theme: Theme(chosen.Theme), Volume: chosen.Volume, ReducedMotion: chosen.ReducedMotion}
}
