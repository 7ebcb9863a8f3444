package screens

import (
	"time"

	"puyo64/app/internal/driver"
	"puyo64/internal/store"
)

const volumeStep = 10

func (s *Shell) settingsMenu() *menu {
	m := &menu{shell: s}
	m.build = func() []item {
		m.title = s.Say("Settings")
		items := s.displaySettings()
		items = append(items, heading(s.Say("In the window")))
		items = append(items, s.windowSettings()...)
		items = append(items, heading(s.Say("Keys")))
		items = append(items, s.keysItems()...)
		return append(items, s.transferItems()...)
	}
	return m
}

func (s *Shell) displaySettings() []item {
	now := s.library.Store.Settings()
	themes := []string{s.Say("dark"), s.Say("light"), s.Say("high-contrast")}
	return []item{
		s.setting(s.Say("Theme"), themes[now.Theme], "", func(to *store.Settings, step int) {
			to.Theme = wrap(now.Theme, step, len(themes))
		}),
		s.languageSetting(),
		s.setting(s.Say("Ghost"), s.onOrOff(now.Ghost), s.Say("Show where a drop will land and what it will make."),
			func(to *store.Settings, _ int) { to.Ghost = !now.Ghost }),
		s.setting(s.Say("Reduced motion"), s.onOrOff(now.ReducedMotion),
			s.Say("No shaking, flashing or flying pieces."),
			func(to *store.Settings, _ int) { to.ReducedMotion = !now.ReducedMotion }),
	}
}

func (s *Shell) windowSettings() []item {
	now := s.library.Store.Settings()
	return []item{
		s.setting(s.Say("Volume"), s.Say("%d%%", now.Volume), "", func(to *store.Settings, step int) {
			to.Volume = min(max(now.Volume+step*volumeStep, 0), store.MaxVolume)
		}),
		s.setting(s.Say("Repeat delay"), s.Say("%d ms", now.RepeatDelayMS),
			s.Say("How long a key is held before it repeats."),
			func(to *store.Settings, step int) {
				to.RepeatDelayMS = stepByTick(now.RepeatDelayMS, step, store.MaxRepeatDelayMS)
			}),
		s.setting(s.Say("Repeat interval"), s.Say("%d ms", now.RepeatIntervalMS),
			s.Say("The time from one repeat to the next."),
			func(to *store.Settings, step int) {
				to.RepeatIntervalMS = stepByTick(now.RepeatIntervalMS, step, store.MaxRepeatIntervalMS)
			}),
	}
}

// setting is a dial on the settings. The store makes the change again on the file as it then is,
// so change must set a value that was worked out from the one on show.
func (s *Shell) setting(label, value, detail string, change func(to *store.Settings, step int)) item {
	return dial(label, value, detail, func(step int) {
		s.library.Store.ChangeSettings(func(to *store.Settings) { change(to, step) })
	})
}

func (s *Shell) onOrOff(on bool) string {
	if on {
		return s.Say("on")
	}
	return s.Say("off")
}

// stepByTick moves a time in milliseconds by a tick, within the range of a repeat.
func stepByTick(milliseconds, step, most int) int {
	moved := (wholeTicks(milliseconds) + time.Duration(step)*driver.Tick).Round(time.Millisecond)
	return min(max(int(moved.Milliseconds()), store.MinRepeatMS), most)
}
