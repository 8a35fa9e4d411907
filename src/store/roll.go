package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/lazy"
	"compuclick/src/school"
)

// The fields of a pupil in the roll's journal.
const (
	nameField   = "name"
	classField  = "class"
	yearField   = "year"
	numberField = "number"
	binnedField = "binned"
	listField   = "list"
	// folderField is their folder's name in players, and housedField is set once it has been there.
	folderField = "folder"
	housedField = "housed"
	// joinsField is the ID of the pupil whom they have turned out to be.
	joinsField = "joins"
	// apartField is set for a pupil who was imported although a namesake was known.
	apartField = "apart"
	// originField is the marker of the class that they have brought work from.
	originField = "origin"
	// erasedField holds the hashes of their names. It is all that is kept of them.
	erasedField = "erased"
)

const yes = "yes"

func flag(set bool) string {
	if set {
		return yes
	}
	return ""
}

func fieldOf(id school.ID, name string) field { return field{string(id), name} }

var pupilID = lazy.Regexp(`^id-[0-9a-f]{12}$`)

// idOf is derived from a folder's name, so that every computer gives a pupil the same one. A folder
// that an earlier release uses again, after its pupil was erased, has another for each use.
func idOf(folder string, use int) school.ID {
	sum := sha256.Sum256([]byte(folder + "/" + strconv.Itoa(use)))
	return school.ID("id-" + hex.EncodeToString(sum[:6]))
}

// roll is the pupils, as the journal and the last look at their folders have them. It is never changed.
type roll struct {
	version string
	survey  *survey
	history history
	// shared is the part of the history that is in the class folder, and found the part that is in no journal yet.
	shared history
	found  []change
	// waiting holds the pupils who have changes that are not in the class folder.
	waiting map[school.ID]bool

	// records has, for each ID that is not erased, the pupil whom it stands for.
	records map[school.ID]*record
	byName  map[school.Key][]*record
	pupils  []school.Pupil
	erased  erasures
	// traces holds the folders of erased pupils that are there all the same.
	traces []string
}

// record is one pupil, who may have come to have several IDs and folders.
type record struct {
	school.Known
	ids []school.ID
	// folders holds those that are there. With none, it holds the one that should be.
	folders []string
	housed  bool
	// missing is set if their folder has been removed. They count as binned.
	missing bool
}

func (r *record) folder() string { return filepath.Join(playersFolder, r.folders[0]) }

func guestRecord() *record {
	return &record{Known: school.Known{Pupil: school.Guest()}, ids: []school.ID{school.GuestID}, folders: []string{guestFolder}, housed: true}
}

// roll uses only this computer's disk.
func (s *Store) roll() *roll {
	j, cards := s.journal(rollJournal), s.cards()
	version := j.version()
	s.mutex.Lock()
	cached := s.cachedRoll
	s.mutex.Unlock()
	if cached != nil && cached.version == version && cached.survey == cards {
		return cached
	}
	known, err := j.read()
	r := newRoll(known, cards)
	if err == nil {
		r.version = version
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.cachedRoll = r
	return r
}

func newRoll(known contents, cards *survey) *roll {
	isOfNobody := func(c change) bool { return !pupilID().MatchString(c.subject) }
	shared := slices.DeleteFunc(changesIn(known.shared), isOfNobody)
	waiting := slices.DeleteFunc(changesIn(known.waiting), isOfNobody)
	r := &roll{survey: cards, shared: historyOf(shared), history: historyOf(slices.Concat(shared, waiting)), waiting: map[school.ID]bool{}}
	for _, c := range waiting {
		r.waiting[school.ID(c.subject)] = true
	}
	r.erased = erasuresIn(r.history)
	r.takeCards()
	r.gather()
	if r.joinNamesakes() {
		r.gather()
	}
	return r
}

func (r *roll) value(id school.ID, name string) string { return r.history.value(fieldOf(id, name)) }

// find takes in changes that follow from the files.
func (r *roll) find(changes ...change) {
	r.found = append(r.found, changes...)
	r.history.add(changes...)
}

// ids returns every ID that is not erased, in order.
func (r *roll) ids() []school.ID {
	var ids []school.ID
	for f := range r.history {
		if id := school.ID(f.subject); f.name == folderField && !r.erased.has(id) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// rootOf follows an ID's joins to their end or, if two computers have made a ring, to its lowest ID.
func (r *roll) rootOf(id school.ID) school.ID {
	chain := []school.ID{id}
	for {
		last := chain[len(chain)-1]
		next := school.ID(r.value(last, joinsField))
		if at := slices.Index(chain, next); at >= 0 {
			return slices.Min(chain[at:])
		}
		if r.value(next, folderField) == "" && !r.erased.has(next) {
			return last
		}
		chain = append(chain, next)
	}
}

func (r *roll) namesOf(id school.ID) (names []school.Key) {
	for _, c := range r.history[fieldOf(id, nameField)] {
		if key := school.KeyOf(c.value); !slices.Contains(names, key) {
			names = append(names, key)
		}
	}
	return names
}

// folderOf never names a path outside the players' folder, whatever the journal says.
func (r *roll) folderOf(id school.ID) string {
	name := r.value(id, folderField)
	if !filepath.IsLocal(name) || filepath.Base(name) != name || name == guestFolder || strings.HasPrefix(name, ".") {
		return string(id)
	}
	return name
}

func (r *roll) pupilOf(id school.ID) school.Pupil {
	year, _ := strconv.Atoi(r.value(id, yearField)) // with none, it is not known
	return school.Pupil{
		ID: id,
		Details: school.Details{
			Name:  cmp.Or(r.value(id, nameField), r.folderOf(id)), // so that their work is not hidden
			Class: r.value(id, classField), Year: school.Year(year), Number: r.value(id, numberField),
		},
		Binned: r.value(id, binnedField) == yes,
		List:   school.ListID(r.value(id, listField)),
	}
}

// gather makes the records.
func (r *roll) gather() {
	members := map[school.ID][]school.ID{}
	for _, id := range r.ids() {
		switch root := r.rootOf(id); {
		case r.erased.has(root):
			r.find(r.erasure(id, r.erased.ids[root], inFile))
		case root != id:
			members[root] = append(members[root], id)
		default:
			members[root] = slices.Insert(members[root], 0, id)
		}
	}
	r.erased = erasuresIn(r.history)
	r.records, r.byName, r.pupils = map[school.ID]*record{school.GuestID: guestRecord()}, map[school.Key][]*record{}, nil
	for _, root := range slices.Sorted(maps.Keys(members)) {
		rec := r.recordOf(members[root])
		for _, id := range rec.ids {
			r.records[id] = rec
		}
		key := school.KeyOf(rec.Name)
		r.byName[key] = append(r.byName[key], rec)
		r.pupils = append(r.pupils, rec.Pupil)
	}
	slices.SortFunc(r.pupils, school.ByName)
	school.TagNamesakes(r.pupils)
	for _, p := range r.pupils {
		r.records[p.ID].Pupil = p
	}
}

func (r *roll) recordOf(ids []school.ID) *record {
	root := ids[0]
	rec := &record{Known: school.Known{Pupil: r.pupilOf(root), Names: r.namesOf(root)}, ids: ids}
	for _, id := range ids {
		if _, isThere := r.survey.Cards[r.folderOf(id)]; isThere {
			rec.folders = append(rec.folders, r.folderOf(id))
		}
	}
	if rec.housed = len(rec.folders) > 0; rec.housed {
		return rec
	}
	rec.folders = []string{r.folderOf(root)}
	// If the class folder has lost the journal as well, it has been restored from a backup, and they are put back.
	inClass := r.shared.value(fieldOf(root, housedField)) == yes || r.cameFromFile(root)
	rec.missing = inClass && r.value(root, housedField) == yes && r.survey.Absent[rec.folders[0]]
	rec.Binned = rec.Binned || rec.missing
	return rec
}

func (r *roll) cameFromFile(id school.ID) bool {
	return !slices.ContainsFunc(r.history[fieldOf(id, folderField)], func(c change) bool { return c.source == inGame })
}

// joinNamesakes finds the child who typed her name on a computer that did not yet know her, and the
// folder that someone has copied. Nothing else makes two pupils of one name that nothing tells apart.
func (r *roll) joinNamesakes() (joined bool) {
	for _, name := range slices.Sorted(maps.Keys(r.byName)) {
		namesakes := r.byName[name]
		if len(namesakes) < 2 || slices.ContainsFunc(namesakes, r.hasBeenBinned) {
			continue
		}
		namesakes = slices.SortedFunc(slices.Values(namesakes), func(a, b *record) int { return byShortness(a.folders[0], b.folders[0]) })
		proper := slices.DeleteFunc(slices.Clone(namesakes), r.isBare)
		target := append(proper, namesakes...)[0]
		for _, rec := range namesakes {
			isMeant := len(proper) <= 1 && rec != target && !r.wereKeptApart(rec, target)
			if isMeant && len(rec.Names) == 1 {
				r.find(startingValue(fieldOf(rec.ID, joinsField), string(target.ID), r.history.latest(fieldOf(rec.ID, folderField)).when, inFile))
				joined = true
			}
		}
	}
	return joined
}

func (r *roll) wereKeptApart(a, b *record) bool {
	return r.value(a.ID, apartField) == yes || r.value(b.ID, apartField) == yes
}

func (r *roll) hasBeenBinned(rec *record) bool {
	return rec.Binned || slices.ContainsFunc(r.history[fieldOf(rec.ID, binnedField)], func(c change) bool { return c.value == yes })
}

// isBare reports whether nothing is known of a pupil but the name that they have always had.
func (r *roll) isBare(rec *record) bool {
	return rec.Details == school.Details{Name: rec.Name} && rec.List == "" && len(rec.Names) == 1 && r.value(rec.ID, originField) == ""
}

func byShortness(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }
