#include "net/transport/invite.h"

#include "core/encoding.h"
#include "core/file.h"
#include "core/language.h"
#include "core/text.h"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>
#include <charconv>

namespace populace::net {
namespace {

constexpr std::string_view scheme = "populace://";
constexpr int alphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

using Secrets = Octets<sizeof(PublicKey) + sizeof(Token)>;

bool hasScheme(std::string_view text) {
    return equalsIgnoringCase(text.substr(0, scheme.size()), scheme);
}

Result<Invite> inviteIn(std::string_view text) {
    if (!hasScheme(text)) {
        return error(say("this is not an invite: one begins with populace://"));
    }
    text.remove_prefix(scheme.size());
    const std::size_t slash = std::min(text.find('/'), text.size());
    const std::string_view code = text.substr(std::min(slash + 1, text.size()));
    const auto address = parseAddress(text.substr(0, slash));
    Secrets secrets{};
    std::size_t length = 0;
    if (!address || address->port == 0 ||
        sodium_base642bin(secrets.data(), secrets.size(), code.data(), code.size(), " \r\n/",
                          &length, nullptr, alphabet) != 0 ||
        length != secrets.size()) {
        return error(say("this invite is cut short or mistyped; copy it again, whole"));
    }
    Invite invite{*address};
    std::copy_n(secrets.begin(), invite.server.size(), invite.server.begin());
    std::copy_n(secrets.begin() + sizeof(PublicKey), invite.token.size(), invite.token.begin());
    return invite;
}

} // namespace

Result<Address> parseAddress(std::string_view text) {
    const std::size_t colon = std::min(text.rfind(':'), text.size());
    Address address{std::string(text.substr(0, colon))};
    const std::string_view port = text.substr(std::min(colon + 1, text.size()));
    const auto [end, fault] = std::from_chars(port.begin(), port.end(), address.port);
    const auto fits = [](unsigned char letter) {
        return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '.' || letter == '-');
    };
    if (fault != std::errc() || end != port.end() || address.host.empty() ||
        !std::ranges::all_of(address.host, fits)) {
        return error(
            say("give an address as HOST:PORT, such as 127.0.0.1:7700; IPv6 is not supported"));
    }
    return address;
}

std::string toText(const Address& address) {
    return fmt::format("{}:{}", address.host, address.port);
}

bool looksLikeInvite(std::string_view text) {
    return text.starts_with('@') || hasScheme(trimmed(text));
}

Result<Invite> parseInvite(std::string_view text) {
    if (!text.starts_with('@')) {
        return inviteIn(trimmed(text));
    }
    const std::string file(text.substr(1));
    const auto bytes = readFile(file);
    const auto content = bytes ? decodeText(*bytes) : bytes;
    const auto invite = content ? inviteIn(trimmed(*content)) : content.diagnostics();
    return invite ? invite : inFile(invite.diagnostics(), file);
}

std::string toText(const Invite& invite) {
    Secrets secrets{};
    std::ranges::copy(invite.token, std::ranges::copy(invite.server, secrets.begin()).out);
    std::array<char, 2 * sizeof(Secrets)> code{};
    sodium_bin2base64(code.data(), code.size(), secrets.data(), secrets.size(), alphabet);
    return fmt::format("{}{}/{}", scheme, toText(invite.address), code.data());
}

} // namespace populace::net
