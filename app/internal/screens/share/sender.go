package share

import (
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/textfile"
)

func senderItems(s *ui.Shell) []ui.Item {
	name := ui.Link(s.Say("Your name"), s.Say("It goes with your challenges and hand-ins."), func() {
		offer.ConfirmPupil(s, func() {}, func() { s.Go(to.Home{}) })
	})
	name.Value = textfile.Printable(s.Library.Store.Pupil().Name)
	return append([]ui.Item{ui.Heading(s.Say("In your links")), name}, offer.PageAddress(s)...)
}
