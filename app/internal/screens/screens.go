// Package screens joins the features into one app. The packages below it are in three layers, and
// none imports from a later layer, nor one feature from another:
//
//   - ui is the stack of screens, with menus, dialogs and jobs, and to names the places to go to;
//   - describe, offer, live and play are the words, menu items and games that features share,
//     download hands the player a file, and dispatch brings input to the screen on top;
//   - every other package is one feature.
//
// A feature opens its own screens with [ui.Shell.Open], and goes to another's by a value:
//
//	s.Go(to.Review{Game: game, Player: 0})
package screens

import (
	"fmt"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/daily"
	"puyo64/app/internal/screens/editor"
	"puyo64/app/internal/screens/home"
	"puyo64/app/internal/screens/inspector"
	"puyo64/app/internal/screens/modes"
	"puyo64/app/internal/screens/online"
	"puyo64/app/internal/screens/play"
	"puyo64/app/internal/screens/practice"
	"puyo64/app/internal/screens/records"
	"puyo64/app/internal/screens/review"
	"puyo64/app/internal/screens/settings"
	"puyo64/app/internal/screens/share"
	"puyo64/app/internal/screens/teacher"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
)

// New returns a shell at the main menu.
func New(l *library.Library, platform ui.Platform) *ui.Shell {
	s := ui.NewShell(l, platform, route)
	settings.Apply(s)
	s.Go(to.Home{})
	return s
}

// route is the one function that knows which feature shows each place.
func route(s *ui.Shell, place ui.Place) error {
	switch p := place.(type) {
	case to.Home:
		s.Reset(home.New(s))
	case to.HowToPlay:
		s.Open(home.NewHowToPlay(s))
	case to.Mode:
		modes.Enter(s, p.Entry)
	case to.Practice:
		practice.Open(s, p.Entry, p.Skill)
	case to.Levels:
		modes.OpenLevels(s, p.Entry)
	case to.Calendar:
		s.Open(daily.NewCalendar(s, p.Entry))

	case to.NewGame:
		return play.Start(s, p.Entry, p.Setup, p.Replaces)
	case to.SeededGame:
		return play.Seeded(s, p.Entry, p.Setup)
	case to.Level:
		play.Level(s, p.Entry, p.Setup)
	case to.SavedGame:
		play.Resume(s, p.ID)
	case to.Launch:
		return play.Launch(s, p.Entry, p.Level)
	case to.TakeOver:
		play.TakeOver(s, p.Entry, p.Session)
	case to.Inspector:
		s.Open(inspector.New(s, p.Mode, p.Keys, p.Stepper))

	case to.Records:
		s.Open(records.NewMenu(s))
	case to.Replay:
		return records.Watch(s, p.Game)
	case to.ReplayOfRecord:
		records.WatchRecord(s, p.Record)
	case to.Review:
		review.Open(s, p.Game, p.Player)
	case to.ReviewOfRecord:
		review.OpenRecord(s, p.Record)

	case to.Online:
		s.Open(online.NewLobby(s, p.Entry))
	case to.Room:
		return online.Join(s, p)
	case to.RoomOffer:
		return online.OfferRoom(s, p.Link)
	case to.DailyBoard:
		s.Open(online.NewDailyBoard(s, p.Entry, p.Day))

	case to.ShareGame:
		share.OpenGame(s, p.Entry, p.Game)
	case to.ShareLevel:
		share.OpenLevel(s, p.Entry, p.Number)
	case to.Link:
		share.ShowLink(s, "", p.Content)
	case to.EndOfSet:
		share.OpenEndOfSet(s, p.Entry)
	case to.HandIn:
		share.HandIn(s, p.Entry)

	case to.Teachers:
		teacher.Open(s)
	case to.Handout:
		teacher.OpenHandout(s, p.Entry)
	case to.HandInField:
		share.AskHandIns(s)

	case to.LinkField:
		share.AskLink(s)
	case to.File:
		return share.OpenFile(s, p.Name, p.Data)
	case to.Opened:
		share.OpenList(s)
	case to.Document:
		share.OpenDocument(s, p.Document)

	case to.Sets:
		editor.OpenSets(s, p.Entry)
	case to.EditPosition:
		editor.EditPosition(s, p.World)
	case to.Settings:
		s.Open(settings.NewMenu(s))
	case to.Import:
		return settings.Import(s, p.Name, p.Data)

	default:
		panic(fmt.Sprintf("no screen shows %T; give it a case in screens.route", place))
	}
	return nil
}
