#include "net/client/steward.h"

#include "core/language.h"
#include "net/client/our_words.h"

namespace populace::net {

Result<Reply> Steward::publish(const Parcel& parcel, bool live) {
    const Status fits = parcel.manifest().check();
    bytesSent_ = 0;
    return fits ? ask(Offer{parcel.manifest(), live}, &parcel) : fits.diagnostics();
}

Result<Reply> Steward::direct(const Directive& directive) {
    return ask(directive, nullptr);
}

std::optional<Reply> Steward::listen(const Parcel* parcel, Uptake& uptake) {
    while (auto message = call_->receive()) {
        if (auto* reply = std::get_if<Reply>(&*message)) {
            return std::move(*reply);
        }
        if (const auto* want = std::get_if<Want>(&*message)) {
            const std::string_view bytes = parcel != nullptr ? parcel->bytesOf(want->digest) : "";
            Piece piece{std::string(
                bytes.substr(std::min<std::size_t>(want->offset, bytes.size()), pieceBytes))};
            bytesSent_ += piece.bytes.size();
            call_->send(std::move(piece));
        } else if (const auto* news = std::get_if<Uptake>(&*message)) {
            uptake = *news;
        }
    }
    return std::nullopt;
}

Result<Reply> Steward::ask(const ToServer& request, const Parcel* parcel) {
    if (call_) {
        call_->service();
    }
    if (!call_ || call_->parting()) {
        call_.emplace(invite_, KeyPair::fresh(), spoilage_);
    }
    Uptake uptake;
    for (bool asked = false; !call_->parting();) {
        if (call_->right() && !std::exchange(asked, true)) {
            call_->send(request);
        }
        call_->service(std::chrono::milliseconds(2));
        if (auto reply = listen(parcel, uptake)) {
            call_->flush();
            const Diagnostics diagnostics = inOurWords(reply->diagnostics);
            return {*std::move(reply), diagnostics};
        }
        if (patience_ && !patience_(uptake)) {
            call_.reset();
            return error(say("it was cancelled"));
        }
    }
    return error(explanationOf(*call_->parting()));
}

} // namespace populace::net
