#include "scenario/expectation.h"

#include "core/language.h"
#include "core/text.h"
#include "scenario/sentence_words.h"

#include <algorithm>
#include <tuple>

namespace populace {
namespace {

using enum Expectation::Predicate;
using Quantifier = Expectation::Quantifier;

/// In a form, `#` stands for a number and `@` for whom or where.
const std::vector<std::pair<std::string, Expectation::Predicate>> forms{
    {"comes within # m of @", Near},
    {"is within # m of @", Near},
    {"flees from @", Flees},
    {"flees", Flees},
    {"is drawn to @", Drawn},
    {"is calm", Calm},
    {"performs", Performs},
    {"sees @", Sees},
    {"hears of @", HearsOf},
    {"hears @", Hears},
    {"bumps @", Bumps},
    {"feels above # toward @", FeelsAbove},
    {"feels below # toward @", FeelsBelow},
    {"stands still", Stands},
    {"is faster than # m/s", Faster},
    {"is higher than # m", Higher},
    {"holds @", Holds},
    {"sits", Sits},
    {"speaks", Speaks},
    {"intends to @", Intends},
    {"has eaten", HasEaten},
    {"is eaten", WasEaten},
    {"is in state @", InState},
    {"gets stuck", GetsStuck},
    {"is stuck", GetsStuck},
    {"crosses @", Crosses},
    {"arrives", Arrives},
    {"leaves through @", Leaves},
    {"leaves", Leaves},
    {"is held back", IsHeldBack},
    {"has company", HasCompany},
    {"waits at @", WaitsAt},
    {"uses @", Uses},
    {"finishes @", Finishes},
    {"gives up @", GivesUp},
    {"talks", Talks},
    {"lands", Lands}};

/// A verb may have the plural's form.
bool matchesWord(const std::string& word, const std::string& wanted) {
    return equalsIgnoringCase(word, wanted) ||
           (wanted.size() > 3 && equalsIgnoringCase(word + 's', wanted)) ||
           ((wanted == "crosses" || wanted == "finishes") &&
            equalsIgnoringCase(word + "es", wanted)) ||
           (wanted == "has" && equalsIgnoringCase(word, "have")) ||
           (wanted == "is" && equalsIgnoringCase(word, "are"));
}

class ExpectationParser {
public:
    explicit ExpectationParser(Expectation& read) : read_(read), words_(splitSentence(read.text)) {}

    /// Returns an error message, or nothing.
    std::string parse() {
        const std::string text = inQuotes(read_.text);
        const std::string fault = readQuantity() ? readBounds(text) : readAction(text);
        return fault.empty() ? readEnding(text) : fault;
    }

private:
    using Statistic = Expectation::Statistic;

    std::string readAction(const std::string& text) {
        readSubject();
        if (read_.subject.empty()) {
            return say("the expectation {} names nobody", text);
        }
        readQuantifier();
        const bool known = std::ranges::any_of(forms, [&](const auto& form) {
            read_.predicate = form.second;
            return take(form.first);
        });
        if (!known) {
            std::vector<std::string> all;
            std::ranges::transform(forms, std::back_inserter(all),
                                   [](const auto& form) { return inQuotes(form.first); });
            return say("the expectation {} does not say what {} does; use {}, with a number for # "
                       "and an id or (x, z) for @",
                       text, inQuotes(read_.subject), anyOf(all));
        }
        read_.amount = numbers_.empty() ? 0 : numbers_.front();
        return "";
    }

    /// Returns whether the sentence is about a statistic.
    bool readQuantity() {
        using enum Statistic::Quantity;
        using enum Statistic::Direction;
        Statistic statistic;
        take("the");
        statistic.direction = take("forward") ? Forward : take("backward") ? Backward : Both;
        if (take("count at @")) {
            statistic.quantity = Count;
        } else if (take("flow at @")) {
            statistic.quantity = Flow;
        } else if (statistic.direction == Both && take("density within # m of @")) {
            statistic = {.quantity = Density, .reach = numbers_.front()};
        } else if (statistic.direction == Both && take("mean speed of")) {
            statistic.quantity = MeanSpeed;
            read_.subject = takeName(read_.subjectSpan);
            if (take("within # m of @")) {
                statistic.reach = numbers_.front();
            }
        } else {
            next_ = 0;
            return false;
        }
        read_.statistic = statistic;
        return true;
    }

    std::string readBounds(const std::string& text) {
        Statistic& statistic = *read_.statistic;
        if (take("is above #")) {
            statistic.low = numbers_.front();
        } else if (take("is below #")) {
            statistic.high = numbers_.front();
        } else if (take("is between # and #") && numbers_.front() <= numbers_.back()) {
            statistic.low = numbers_.front();
            statistic.high = numbers_.back();
        }
        if ((!statistic.low && !statistic.high) || read_.quantifier != Quantifier::Once) {
            return say("the expectation {} does not say what is expected; use 'is above #', 'is "
                       "below #' or 'is between # and #', with the lower number first",
                       text);
        }
        if (statistic.reach && *statistic.reach <= 0) {
            return say("the expectation {} needs a distance above 0", text);
        }
        switch (statistic.quantity) {
        case Statistic::Quantity::Count:
            take("persons");
            break;
        case Statistic::Quantity::Flow:
            std::ignore = take("persons/s") || take("persons a second");
            statistic.steady = take("while the middle three fifths pass");
            break;
        case Statistic::Quantity::MeanSpeed:
            take("m/s");
            break;
        case Statistic::Quantity::Density:
            std::ignore = take("persons/m²") || take("persons/m2");
        }
        return "";
    }

    std::string readEnding(const std::string& text) {
        readTime();
        if (next_ < words_.size()) {
            return say("the expectation {} has {} where a time belongs; use 'by # s', 'before # "
                       "s', 'after # s', 'at # s' or 'between # s and # s'",
                       text, inQuotes(words_[next_].text));
        }
        if (read_.from < 0 || read_.until.value_or(read_.from) < read_.from ||
            std::max(read_.from, read_.until.value_or(0)) > 1e6) {
            return say("the expectation {} has times that are negative, out of order, or beyond a "
                       "million seconds",
                       text);
        }
        return read_.place && read_.predicate != Near
                   ? say("the expectation {} has a place where an id belongs", text)
                   : "";
    }

    /// Consumes the form, if all of it comes next.
    bool take(const std::string& form) {
        const std::size_t start = next_;
        numbers_.clear();
        for (const SentenceWord& word : splitSentence(form)) {
            const std::string& wanted = word.text;
            if (wanted == "is" && start == next_ && takeIsWithQuantifier()) {
                continue;
            }
            if (!(wanted == "@" ? takeObject() : wanted == "#" ? takeNumber() : takeWord(wanted))) {
                next_ = start;
                return false;
            }
        }
        return true;
    }

    bool takeWord(const std::string& wanted) {
        const bool found = next_ < words_.size() && !words_[next_].quoted &&
                           matchesWord(words_[next_].text, wanted);
        next_ += found ? 1 : 0;
        return found;
    }

    /// "is never", where English puts the verb first.
    bool takeIsWithQuantifier() {
        const bool found = takeWord("is");
        if (found) {
            readQuantifier();
        }
        return found;
    }

    bool takeNumber() {
        const auto number = next_ < words_.size() ? parseNumber(words_[next_].text) : std::nullopt;
        if (number) {
            numbers_.push_back(*number);
            ++next_;
        }
        return number.has_value();
    }

    std::string takeName(Expectation::Span& span) {
        if (next_ + 1 < words_.size()) {
            takeWord("the");
        }
        if (next_ == words_.size()) {
            return "";
        }
        const SentenceWord& word = words_[next_++];
        span = {word.start, word.size};
        return word.text;
    }

    bool takeObject() {
        if (!takeWord("(")) {
            read_.object = takeName(read_.objectSpan);
            return !read_.object.empty();
        }
        const std::size_t first = numbers_.size();
        if (!(takeNumber() && takeWord(",") && takeNumber() && (!takeWord(",") || takeNumber()) &&
              takeWord(")"))) {
            return false;
        }
        read_.place = Vec2(numbers_[first], numbers_.back());
        read_.placeHeight = numbers_.size() - first == 3
                                ? std::optional(static_cast<float>(numbers_[first + 1]))
                                : std::nullopt;
        return true;
    }

    void readSubject() {
        if (take("every") || take("all")) {
            read_.minCount.reset();
        } else if (take("at least #")) {
            read_.minCount =
                static_cast<std::uint32_t>(std::clamp(std::ceil(numbers_.front()), 1.0, 1e9));
        } else {
            take("any");
        }
        take("of");
        read_.subject = takeName(read_.subjectSpan);
    }

    void readQuantifier() {
        read_.quantifier = takeWord("never")    ? Quantifier::Never
                           : takeWord("always") ? Quantifier::Always
                                                : read_.quantifier;
    }

    void readTime() {
        if (take("by # s") || take("before # s")) {
            read_.until = numbers_.front();
        } else if (take("after # s")) {
            read_.from = numbers_.front();
        } else if (take("at # s") || take("between # s and # s")) {
            read_.from = numbers_.front();
            read_.until = numbers_.back();
        }
    }

    Expectation& read_;
    std::vector<SentenceWord> words_;
    std::size_t next_ = 0;
    std::vector<double> numbers_; ///< Of the last form that was tried.
};

} // namespace

Result<Expectation> parseExpectation(const std::string& text, SourceLocation mark) {
    Expectation expectation{text, mark};
    if (const std::string fault = ExpectationParser(expectation).parse(); !fault.empty()) {
        return error(fault, mark);
    }
    return expectation;
}

std::string idInSentence(const std::string& id) {
    if (const auto trial = parseExpectation(id + " sees " + id + " by 1 s", {});
        trial && trial->subject == id && trial->object == id && !id.starts_with('"')) {
        return id;
    }
    std::string quoted = "\"";
    for (const char letter : id) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

} // namespace populace
