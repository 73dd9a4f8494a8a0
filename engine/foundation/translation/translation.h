#pragma once

#include "core/result.h"

#include <filesystem>
#include <map>

namespace populace {

/// A catalogue that `lrelease` has compiled. It is read without Qt, since the editor has `populace`
/// import and test for it, and shows what that says.
class Phrasebook {
public:
    static Result<Phrasebook> decode(std::string_view bytes);

    /// In the form that suits the count. Empty if it is not there.
    std::string_view find(std::string_view english, std::string_view meaning,
                          std::size_t count) const;

private:
    /// By the English text and its meaning, with a zero byte between. Each has its plural forms.
    std::map<std::string, std::vector<std::string>, std::less<>> phrases_;
    std::string pluralRules_;
};

/// The codes of the catalogues beside this program, such as "de". English needs none.
std::vector<std::string> shippedLanguages();
std::filesystem::path catalogueOf(std::string_view language);

/// Makes one of those, or "en", the language of this process. See `useTranslator` for when.
Status useLanguage(const std::string& language);
const std::string& currentLanguage();

} // namespace populace
