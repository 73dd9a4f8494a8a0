#include "translation/translation.h"

#include "core/file.h"
#include "core/language.h"
#include "core/text.h"

#include <boost/locale/gnu_gettext.hpp>

#include <algorithm>

namespace populace {
namespace {

using Messages = boost::locale::message_format<char>;

std::locale catalogueInUse; ///< Owns the `Messages`.
std::string languageInUse = "en";

std::filesystem::path cataloguesFolder() {
    return programFolder().parent_path() / "share/populace/translations";
}

std::string_view findTranslation(std::string_view english, std::string_view meaning,
                                 std::size_t count) {
    // This is the context that Qt's lconvert gives a text.
    const std::string context = "Populace|" + std::string(meaning);
    const std::string id(english);
    const auto& messages = std::use_facet<Messages>(catalogueInUse);
    // The form for a count exists only if the text has a plural.
    const char* found = messages.get(0, context.c_str(), id.c_str(), static_cast<int>(count));
    found = found != nullptr ? found : messages.get(0, context.c_str(), id.c_str());
    return found != nullptr ? found : std::string_view();
}

} // namespace

std::vector<std::string> shippedLanguages() {
    std::vector<std::string> languages;
    std::error_code none;
    for (const auto& folder : std::filesystem::directory_iterator(cataloguesFolder(), none)) {
        if (std::filesystem::exists(folder.path() / "LC_MESSAGES/populace.mo", none)) {
            languages.push_back(folder.path().filename());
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
        boost::locale::gnu_gettext::messages_info catalogue;
        catalogue.language = language;
        catalogue.encoding = "UTF-8";
        catalogue.paths = {cataloguesFolder()};
        catalogue.domains.emplace_back("populace");
        try {
            catalogueInUse =
                std::locale(std::locale::classic(),
                            boost::locale::gnu_gettext::create_messages_facet<char>(catalogue));
        } catch (const std::runtime_error& fault) {
            return inFile(
                {error(fmt::format("the catalogue is damaged ({}); install Populace again",
                                   fault.what()))},
                cataloguesFolder() / language);
        }
        useTranslator(findTranslation);
    }
    languageInUse = language;
    return Done{};
}

const std::string& currentLanguage() {
    return languageInUse;
}

} // namespace populace
