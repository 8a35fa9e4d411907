package quiz

// Unspoken is the Speech of content that a voice must leave out, since to hear it is to have the answer.
const Unspoken = " "

// Unicode's marks for a text with a reading beside it.
const (
	ReadingOpens   = "\uFFF9"
	ReadingFollows = "\uFFFA"
	ReadingCloses  = "\uFFFB"
)

// ReadAs returns a Chinese character for a Speech, with the pinyin or Jyutping that it is to be said as.
func ReadAs(character, reading string) string {
	return ReadingOpens + character + ReadingFollows + reading + ReadingCloses
}
