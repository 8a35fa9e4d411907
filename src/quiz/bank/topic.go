package bank

import "compuclick/src/quiz"

// Topic returns all that a subject asks in a school year. Its Maths is plain sums, and course.Topic is the whole subject.
func Topic(subject Subject, options Options) quiz.Topic {
	switch subject {
	case Chinese:
		return chineseTopic(options)
	case English:
		return englishTopic(options)
	case Social:
		return socialTopic(options)
	default:
		return mathsTopic(options)
	}
}
