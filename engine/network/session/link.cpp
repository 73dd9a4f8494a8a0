#include "session/link.h"

#include <deque>
#include <mutex>

namespace populace {
namespace {

template <class Message>
struct Mailbox {
    std::mutex mutex;
    std::deque<Message> messages;
    bool senderGone = false;
};

template <class Outgoing, class Incoming>
class MemoryLink final : public Link<Outgoing, Incoming> {
public:
    MemoryLink(std::shared_ptr<Mailbox<Outgoing>> outbox, std::shared_ptr<Mailbox<Incoming>> inbox)
        : outbox_(std::move(outbox)), inbox_(std::move(inbox)) {}

    ~MemoryLink() override {
        const std::scoped_lock lock(outbox_->mutex);
        outbox_->senderGone = true;
    }

    void send(Outgoing message, Delivery delivery) override {
        const std::scoped_lock lock(outbox_->mutex);
        if (delivery == Delivery::Latest) {
            std::erase_if(outbox_->messages,
                          [&](const Outgoing& older) { return older.index() == message.index(); });
        }
        outbox_->messages.push_back(std::move(message));
    }

    std::optional<Incoming> receive() override {
        const std::scoped_lock lock(inbox_->mutex);
        if (inbox_->messages.empty()) {
            return std::nullopt;
        }
        std::optional<Incoming> message = std::move(inbox_->messages.front());
        inbox_->messages.pop_front();
        return message;
    }

    bool open() const override {
        const std::scoped_lock lock(inbox_->mutex);
        return !inbox_->senderGone || !inbox_->messages.empty();
    }

private:
    std::shared_ptr<Mailbox<Outgoing>> outbox_;
    std::shared_ptr<Mailbox<Incoming>> inbox_;
};

} // namespace

LinkPair connectInMemory() {
    const auto toHost = std::make_shared<Mailbox<ToHost>>();
    const auto toClient = std::make_shared<Mailbox<ToClient>>();
    return {std::make_unique<MemoryLink<ToClient, ToHost>>(toClient, toHost),
            std::make_unique<MemoryLink<ToHost, ToClient>>(toHost, toClient)};
}

} // namespace populace
