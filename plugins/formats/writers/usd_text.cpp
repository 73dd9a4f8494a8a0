#include "usd_text.h"

#include "core/encoding.h"

namespace populace::writers {

std::string usdString(std::string_view text) {
    const bool isValid = isUtf8(text);
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        quoted.append(letter == '"' || letter == '\\' ? 1 : 0, '\\');
        quoted += byte < ' ' || (byte >= 0x80 && !isValid) ? '_' : letter;
    }
    return quoted + '"';
}

std::string usdIdentifier(std::string_view name) {
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::string identifier(!name.empty() && isDigit(name.front()) ? 1 : 0, '_');
    for (const char letter : name) {
        const bool isLetter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
        identifier += isLetter || isDigit(letter) ? letter : '_';
    }
    return identifier;
}

std::string usdName(UniqueNames& siblings, std::string_view name, std::string_view otherwise) {
    return siblings.claim(usdIdentifier(name), otherwise);
}

void appendUsd(std::string& text, float number, int decimals) {
    constexpr std::array powers{1., 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};
    const double scaled = std::abs(number) * powers.at(static_cast<std::size_t>(decimals));
    if (!(scaled < 1e15)) {
        text += fmt::format("{}", number);
        return;
    }
    auto digits = static_cast<std::uint64_t>(std::llrint(scaled));
    if (digits == 0) {
        text += '0';
        return;
    }
    for (; decimals > 0 && digits % 10 == 0; --decimals) {
        digits /= 10;
    }
    std::array<char, 24> buffer{};
    char* const end = buffer.data() + buffer.size();
    char* first = end;
    for (int place = 0; digits > 0 || place <= decimals; ++place, digits /= 10) {
        if (place == decimals && decimals > 0) {
            *--first = '.';
        }
        *--first = static_cast<char>('0' + digits % 10);
    }
    if (number < 0) {
        *--first = '-';
    }
    text.append(first, static_cast<std::size_t>(end - first));
}

void appendUsd(std::string& text, const Quat& turn, int decimals) {
    appendUsd(text, glm::normalize(glm::vec4(turn.w, turn.x, turn.y, turn.z)), decimals);
}

std::string usdMatrix(const glm::mat4& matrix) {
    // USD's vectors are rows, so its rows are our columns.
    return fmt::format("({},{},{},{})", usdValue(matrix[0], 7), usdValue(matrix[1], 7),
                       usdValue(matrix[2], 7), usdValue(matrix[3], 7));
}

void appendSamples(std::string& text, std::string_view declaration, std::size_t firstFrame,
                   std::size_t frames, const std::function<std::string(std::size_t)>& valueAt) {
    std::string last = valueAt(0);
    std::optional<std::size_t> written;
    const auto write = [&](std::size_t frame) {
        if (std::exchange(written, frame) != frame) {
            text.append(std::to_string(firstFrame + frame)).append(":").append(last).append(",\n");
        }
    };
    text += declaration;
    for (std::size_t frame = 1; frame < frames; ++frame) {
        if (std::string value = valueAt(frame); value != last) {
            text += written ? "" : ".timeSamples = {\n";
            write(frame - 1);
            last = std::move(value);
            write(frame);
        }
    }
    text += written ? "}\n" : " = " + last + '\n';
}

std::string usdVisibility(std::size_t firstFrame, std::size_t endFrame, std::size_t sceneFrames) {
    if (firstFrame == 0 && endFrame >= sceneFrames) {
        return {};
    }
    return fmt::format("token visibility.timeSamples = {{{}{}:\"inherited\",{}}}\n",
                       firstFrame > 0 ? "0:\"invisible\"," : "", firstFrame,
                       endFrame < sceneFrames ? fmt::format("{}:\"invisible\",", endFrame) : "");
}

void appendPlaces(std::string& text, std::size_t firstFrame, std::span<const Transform> places) {
    appendSamples(text, "double3 xformOp:translate", firstFrame, places.size(),
                  [&](std::size_t frame) { return usdValue(places[frame].translation, 4); });
    appendSamples(text, "quatf xformOp:orient", firstFrame, places.size(),
                  [&](std::size_t frame) { return usdValue(places[frame].rotation, 6); });
}

} // namespace populace::writers
