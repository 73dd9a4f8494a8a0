#include "core/envelope.h"

#include "core/file.h"
#include "core/language.h"

namespace populace {

std::string Envelope::wrap(std::string_view content) const {
    return std::string(magic) + version + compressed(content);
}

Result<std::string> Envelope::unwrap(std::string_view bytes) const {
    if (!bytes.starts_with(magic) || bytes.size() == magic.size()) {
        return damaged();
    }
    if (const int found = static_cast<unsigned char>(bytes[magic.size()]); found > version) {
        return error(phrase("this file has format version {}, and this program reads up to "
                            "{}; use a newer Populace",
                            found, int{version}));
    }
    auto content = decompressed(bytes.substr(magic.size() + 1), maxFileSize);
    return content ? Result<std::string>(*std::move(content)) : damaged();
}

Diagnostic Envelope::damaged() {
    return error(
        phrase("this file is damaged; put back a copy of it, or move it away to start afresh"));
}

} // namespace populace
