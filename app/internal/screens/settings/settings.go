// Package settings is the menu of the player's choices and keys, and the export and import of their progress.
package settings

import (
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/store"
)

const volumeStep = 10

// NewMenu returns the menu of those settings that apply to the device in use.
func NewMenu(s *ui.Shell) *ui.Menu {
	m := &ui.Menu{Shell: s}
	m.Build = func() []ui.Item {
		m.Title = s.Say("Settings")
		items := displaySettings(s)
		if !s.Platform.IsText { // a terminal makes no sound
			items = append(items, volumeSetting(s))
		}
		if !s.Platform.HasTouch {
			items = append(items, ui.Heading(s.Say("Keys")))
			items = append(items, repeatSettings(s)...)
			items = append(items, keysItems(s)...)
		}
		return append(items, transferItems(s)...)
	}
	return m
}

func displaySettings(s *ui.Shell) []ui.Item {
	now := s.Library.Store.Settings()
	themes := []string{s.Say("dark"), s.Say("light"), s.Say("high-contrast")}
	return []ui.Item{
		setting(s, s.Say("Theme"), themes[now.Theme], "", func(to *store.Settings, step int) {
			to.Theme = ui.Wrap(now.Theme, step, len(themes))
		}),
		languageSetting(s),
		setting(s, s.Say("Ghost"), onOrOff(s, now.Ghost), s.Say("Show where a drop will land and what it will make."),
			func(to *store.Settings, _ int) { to.Ghost = !now.Ghost }),
		setting(s, s.Say("Reduced motion"), onOrOff(s, now.ReducedMotion),
			s.Say("No shaking, flashing or flying pieces."),
			func(to *store.Settings, _ int) { to.ReducedMotion = !now.ReducedMotion }),
	}
}

func volumeSetting(s *ui.Shell) ui.Item {
	now := s.Library.Store.Settings()
	return setting(s, s.Say("Volume"), s.Say("%d%%", now.Volume), "", func(to *store.Settings, step int) {
		to.Volume = min(max(now.Volume+step*volumeStep, 0), store.MaxVolume)
	})
}

// repeatSettings are none in a terminal, which repeats keys at its own pace.
func repeatSettings(s *ui.Shell) []ui.Item {
	if s.Platform.IsText {
		return nil
	}
	now := s.Library.Store.Settings()
	return []ui.Item{
		setting(s, s.Say("Repeat delay"), s.Say("%d ms", now.RepeatDelayMS),
			s.Say("How long a key is held before it repeats."),
			func(to *store.Settings, step int) {
				to.RepeatDelayMS = stepByTick(now.RepeatDelayMS, step, store.MaxRepeatDelayMS)
			}),
		setting(s, s.Say("Repeat interval"), s.Say("%d ms", now.RepeatIntervalMS),
			s.Say("The time from one repeat to the next."),
			func(to *store.Settings, step int) {
				to.RepeatIntervalMS = stepByTick(now.RepeatIntervalMS, step, store.MaxRepeatIntervalMS)
			}),
	}
}

// setting is a dial on the settings. The store makes the change again on the file as it then is,
// so change must set a value that was worked out from the one on show.
func setting(s *ui.Shell, label, value, detail string, change func(to *store.Settings, step int)) ui.Item {
	return ui.Dial(label, value, detail, func(step int) {
		s.Library.Store.ChangeSettings(func(to *store.Settings) { change(to, step) })
	})
}

func onOrOff(s *ui.Shell, on bool) string {
	if on {
		return s.Say("on")
	}
	return s.Say("off")
}

// stepByTick moves a time in milliseconds by a tick, within the range of a repeat.
func stepByTick(milliseconds, step, most int) int {
	moved := (driver.WholeTicks(milliseconds) + time.Duration(step)*driver.Tick).Round(time.Millisecond)
	return min(max(int(moved.Milliseconds()), store.MinRepeatMS), most)
}
