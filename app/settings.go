package app

import (
	"fmt"
	"time"

	"puyo64/internal/store"
)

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
	s := a.store.Settings()
	return Settings{Theme(s.Theme), s.Volume, s.ReducedMotion}
}

const volumeStep = 10

func (a *App) settingsMenu() *menu {
	return &menu{app: a, title: "Settings", build: func() []item {
		items := []item{
			setting(a, "Theme", "", func(s *store.Settings) *int { return &s.Theme },
				func(theme int) string { return store.Themes[theme] },
				func(theme, step int) int { return cycled(theme, step, len(store.Themes)) }),
			a.toggle("Ghost", "Show where a drop will land and what it will make.", func(s *store.Settings) *bool { return &s.Ghost }),
			a.toggle("Reduced motion", "No shaking, flashing or flying pieces.", func(s *store.Settings) *bool { return &s.ReducedMotion }),
			heading("In the window"),
			setting(a, "Volume", "", func(s *store.Settings) *int { return &s.Volume },
				func(volume int) string { return fmt.Sprintf("%d%%", volume) },
				func(volume, step int) int { return min(max(volume+step*volumeStep, 0), store.MaxVolume) }),
			a.timing("Repeat delay", "How long a key is held before it repeats.", store.MaxRepeatDelayMS,
				func(s *store.Settings) *int { return &s.RepeatDelayMS }),
			a.timing("Repeat interval", "The time from one repeat to the next.", store.MaxRepeatIntervalMS,
				func(s *store.Settings) *int { return &s.RepeatIntervalMS }),
			heading("Keys"),
		}
		for _, controls := range a.allControls() {
			items = append(items, link(capitalised(controls.Name), "Choose the keys for these games.", func() { a.open(a.keysMenu(controls)) }))
		}
		return items
	}}
}

// setting is a dial on one field of the settings.
func setting[T any](a *App, label, detail string, field func(*store.Settings) *T, spell func(T) string, turn func(T, int) T) item {
	settings := a.store.Settings()
	value := *field(&settings)
	return dial(label, spell(value), detail, func(step int) {
		a.store.ChangeSettings(func(s *store.Settings) { *field(s) = turn(value, step) })
	})
}

func (a *App) toggle(label, detail string, field func(*store.Settings) *bool) item {
	return setting(a, label, detail, field,
		func(on bool) string { return map[bool]string{false: "off", true: "on"}[on] },
		func(on bool, _ int) bool { return !on })
}

// timing is a dial in milliseconds that moves a tick at a time.
func (a *App) timing(label, detail string, most int, field func(*store.Settings) *int) item {
	return setting(a, label, detail, field,
		func(ms int) string { return fmt.Sprintf("%d ms", ms) },
		func(ms, step int) int {
			turned := (wholeTicks(ms) + time.Duration(step)*Tick).Round(time.Millisecond)
			return min(max(int(turned.Milliseconds()), store.MinRepeatMS), most)
		})
}
