#include "translation/translation.h"

#include "core/encoding.h"
#include "core/file.h"
#include "core/language.h"
#include "core/text.h"

#include <algorithm>

namespace populace {
namespace {

constexpr std::string_view
    magic("\x3c\xb8\x64\x18\xca\xef\x9c\x95\xcd\x21\x1c\xbf\x60\xa1\xbd\xdd");
constexpr std::string_view prefix = "populace_";

enum Section : std::uint8_t { Messages = 0x69, PluralRules = 0x88 };
enum Part : std::uint8_t { End = 1, Translation = 3, English = 6, Meaning = 8 };

/// Sections, and the parts of a message, are each a tag, a big-endian length and that many bytes.
struct Tagged {
    std::uint8_t tag = 0;
    std::string_view bytes;
};

std::optional<Tagged> takeTagged(std::string_view& bytes) {
    Tagged taken{static_cast<std::uint8_t>(bytes.front())};
    bytes.remove_prefix(1);
    if (taken.tag == End) {
        return taken;
    }
    if (bytes.size() < 4) {
        return std::nullopt;
    }
    std::uint32_t length = 0;
    for (const char byte : bytes.substr(0, 4)) {
        length = length << 8U | static_cast<std::uint8_t>(byte);
    }
    length = length == UINT32_MAX ? 0 : length; // Qt's null string.
    if (length > bytes.size() - 4) {
        return std::nullopt;
    }
    taken.bytes = bytes.substr(4, length);
    bytes.remove_prefix(4 + std::size_t{length});
    return taken;
}

std::string keyOf(std::string_view english, std::string_view meaning) {
    return std::string(english).append(1, '\0').append(meaning);
}

/// Takes one test of a count off the rules, such as "its last digit is from 2 to 4".
bool passes(std::string_view& rules, std::size_t count) {
    enum : unsigned { Equal = 1, Below = 2, AtMost = 3, Between = 4, Test = 7, Not = 8 };
    enum : unsigned { LastDigit = 0x10, LastTwoDigits = 0x20, Thousands = 0x40 };
    const auto next = [&] {
        const unsigned byte = rules.empty() ? 0 : static_cast<std::uint8_t>(rules.front());
        rules.remove_prefix(rules.empty() ? 0 : 1);
        return byte;
    };
    const unsigned code = next();
    count %= (code & LastDigit) != 0 ? 10 : (code & LastTwoDigits) != 0 ? 100 : SIZE_MAX;
    while ((code & Thousands) != 0 && count >= 1000) {
        count /= 1000;
    }
    const unsigned bound = next();
    const unsigned top = (code & Test) == Between ? next() : bound;
    const bool holds = (code & Test) == Below    ? count < bound
                       : (code & Test) == AtMost ? count <= bound
                                                 : count >= bound && count <= top;
    return holds != ((code & Not) != 0);
}

/// The number of the first rule that holds. The last form has none.
std::size_t formFor(std::string_view rules, std::size_t count) {
    constexpr char both = '\xfd';
    constexpr char either = '\xfe';
    const auto follows = [&](char joint) {
        const bool found = rules.starts_with(joint);
        rules.remove_prefix(found ? 1 : 0);
        return found;
    };
    std::size_t form = 0;
    for (; !rules.empty(); ++form, follows('\xff')) {
        do {
            bool all = true;
            do {
                all = passes(rules, count) && all;
            } while (follows(both));
            if (all) {
                return form;
            }
        } while (follows(either));
    }
    return form;
}

Phrasebook inUse;
std::string languageInUse = "en";

} // namespace

Result<Phrasebook> Phrasebook::decode(std::string_view bytes) {
    const Diagnostic damaged = error("this is not a whole catalogue; install Populace again");
    if (!bytes.starts_with(magic)) {
        return damaged;
    }
    Phrasebook book;
    std::string_view messages;
    for (bytes.remove_prefix(magic.size()); !bytes.empty();) {
        const auto section = takeTagged(bytes);
        if (!section) {
            return damaged;
        }
        if (section->tag == Messages) {
            messages = section->bytes;
        } else if (section->tag == PluralRules) {
            book.pluralRules_ = section->bytes;
        }
    }
    std::vector<std::string> forms;
    std::map<std::uint8_t, std::string_view> parts;
    while (!messages.empty()) {
        const auto part = takeTagged(messages);
        if (!part) {
            return damaged;
        }
        parts[part->tag] = part->bytes;
        if (part->tag == Translation) {
            const auto text = decodeText("\xfe\xff" + std::string(part->bytes));
            forms.push_back(text ? *text : "");
        } else if (part->tag == End) {
            book.phrases_[keyOf(parts[English], parts[Meaning])] = std::exchange(forms, {});
            parts.clear();
        }
    }
    return book;
}

std::string_view Phrasebook::find(std::string_view english, std::string_view meaning,
                                  std::size_t count) const {
    auto found = phrases_.find(keyOf(english, meaning));
    if (found == phrases_.end()) { // lrelease leaves out a meaning that tells no two texts apart.
        found = phrases_.find(keyOf(english, {}));
    }
    if (found == phrases_.end() || found->second.empty()) {
        return {};
    }
    return found->second[std::min(formFor(pluralRules_, count), found->second.size() - 1)];
}

std::filesystem::path catalogueOf(std::string_view language) {
    return programFolder().parent_path() / "share/populace/translations" /
           fmt::format("{}{}.qm", prefix, language);
}

std::vector<std::string> shippedLanguages() {
    std::vector<std::string> languages;
    std::error_code none;
    for (const auto& file :
         std::filesystem::directory_iterator(catalogueOf("").parent_path(), none)) {
        if (const std::string stem = file.path().stem();
            stem.starts_with(prefix) && file.path().extension() == ".qm") {
            languages.push_back(stem.substr(prefix.size()));
        }
    }
    std::ranges::sort(languages);
    return languages;
}

Status useLanguage(const std::string& language) {
    if (language == "en") {
        useTranslator(nullptr);
    } else {
        std::vector<std::string> known = shippedLanguages();
        if (std::ranges::count(known, language) == 0) {
            known.emplace_back("en");
            return error(
                fmt::format("there is no language {}; use {}", inQuotes(language), anyOf(known)));
        }
        const auto bytes = readFile(catalogueOf(language));
        auto book = bytes ? Phrasebook::decode(*bytes) : bytes.diagnostics();
        if (!book) {
            return inFile(book.diagnostics(), catalogueOf(language));
        }
        inUse = *std::move(book);
        useTranslator([](std::string_view english, std::string_view meaning, std::size_t count) {
            return inUse.find(english, meaning, count);
        });
    }
    languageInUse = language;
    return Done{};
}

const std::string& currentLanguage() {
    return languageInUse;
}

} // namespace populace
