//go:build !js

package store

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestDocumentsAreOrdinaryFilesThatAddingNeverOverwrites(t *testing.T) {
	home := t.TempDir()
	put(t, home, "documents/puzzle/by hand.txt", "\ufeffmine\r\n")
	s := open(t, home)
	added := []string{
		s.AddDocument("puzzle", "숙제.txt", "one"),
		s.AddDocument("puzzle", "숙제.txt", "two"),
		s.AddDocument("puzzle", "숙제.txt", "one"),
		s.AddDocument("puzzle", "By Hand.txt", "theirs"),
	}
	want := []string{"숙제.txt", "숙제 2.txt", "숙제.txt", "By Hand 2.txt"}
	if !slices.Equal(added, want) {
		t.Errorf("added as %q", added)
	}
	s.PutDocument("puzzle", "숙제 2.txt", "edited")
	s.RemoveDocument("puzzle", "숙제.txt")
	before := s.Documents("puzzle")
	flush(t, s)
	s = open(t, home)
	want = []string{"By Hand 2.txt", "by hand.txt", "숙제 2.txt"}
	if !slices.Equal(before, want) || !slices.Equal(s.Documents("puzzle"), want) {
		t.Errorf("the documents are %q, and then %q", before, s.Documents("puzzle"))
	}
	text, err := s.Document("puzzle", "by hand.txt")
	if err != nil || text != "mine\n" || contentOf(home, "documents/puzzle/숙제 2.txt") != "edited" {
		t.Errorf("got %q, %v", text, err)
	}
}

func FuzzDocumentName(f *testing.F) {
	titles := []string{"", "..", "../../x", `C:\x`, "NUL.txt", " a. ", "\x1b[2J", strings.Repeat("𝄞", 99)}
	for _, title := range titles {
		f.Add(title)
	}
	f.Fuzz(func(t *testing.T, title string) {
		for _, name := range []string{documentName(title), numbered(documentName(title), 12)} {
			unsafe := name == "" || name[0] == '.' || len(name) > 255 || strings.ContainsAny(name, "/\\:\x00\x1b")
			if unsafe || deviceName.MatchString(name) || documentName(name) != name {
				t.Errorf("%q is named %q", title, name)
			}
		}
	})
}

func TestATitleComesBackFromItsName(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		title := rapid.StringMatching(`(CON|[a2F5E%./?:*한]){1,20}`).Draw(t, "title")
		got := DocumentTitle(NameForTitle(title, ".txt"))
		if got != title {
			t.Errorf("%q comes back as %q", title, got)
		}
	})
}

func TestRenamingChangesTheCaseOfAName(t *testing.T) {
	home := t.TempDir()
	s := open(t, home)
	s.AddDocument("puzzle", "week 3.txt", "one")
	s.RenameDocument("puzzle", "week 3.txt", "Week 3.txt")
	flush(t, s)
	names := open(t, home).Documents("puzzle")
	if !slices.Equal(names, []string{"Week 3.txt"}) || contentOf(home, "documents/puzzle/Week 3.txt") != "one" {
		t.Errorf("the documents are %q", names)
	}
}

// BenchmarkImportDocuments shows that the time for each document does not grow with their number.
func BenchmarkImportDocuments(b *testing.B) {
	for _, count := range []int{300, 3000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			theirs := InMemory()
			for n := range count {
				theirs.PutDocument("puzzle", numbered("set.txt", n+1), strconv.Itoa(n))
			}
			export, _ := theirs.Export()
			for b.Loop() {
				imported, err := Open(b.TempDir()).Import(export)
				if err != nil || imported.Documents != count {
					b.Fatal(imported, err)
				}
			}
		})
	}
}
