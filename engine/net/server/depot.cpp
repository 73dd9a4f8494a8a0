#include "net/server/depot.h"

#include "core/envelope.h"
#include "core/file.h"
#include "core/language.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace populace::net {
namespace {

namespace fs = std::filesystem;

constexpr Envelope registerFile{"POPULACE REGISTER\n", 1};
constexpr Envelope revisionsFile{"POPULACE REVISIONS\n", 1};
/// Room for a publication that was cut off, to be taken up again.
constexpr std::uintmax_t spareBytes = std::uintmax_t{256} << 20U;

template <class T>
Status loadInto(T& value, const fs::path& file, const Envelope& envelope) {
    const auto bytes = readIfThere(file);
    const auto read = !bytes           ? bytes.diagnostics()
                      : bytes->empty() ? Result<T>(T())
                                       : envelope.open<T>(*bytes);
    if (read) {
        value = *read;
    }
    return {Done{}, inFile(read.diagnostics(), file)};
}

} // namespace

fs::path Depot::inviteFile(const fs::path& folder, Right right) {
    constexpr std::array names{"visitor.invite", "publisher.invite", "owner.invite"};
    return folder / names.at(static_cast<std::size_t>(right));
}

Depot::Depot(const fs::path& folder, int lock)
    : folder_(folder), lock_(lock), blobs_(folder / "blobs"), avatars_(folder / "avatars") {}

Depot::~Depot() {
    close(lock_);
}

Result<std::unique_ptr<Depot>> Depot::open(const fs::path& folder) {
    std::error_code fault;
    if (fs::create_directories(folder, fault)) {
        fs::permissions(folder, fs::perms::owner_all, fault);
    }
    const int lock = fault ? -1 : ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        return inFile({error(say("cannot use this as a data folder: {}",
                                 std::generic_category().message(fault ? fault.value() : errno)))},
                      folder);
    }
    std::unique_ptr<Depot> depot(new Depot(folder, lock));
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        return inFile({error(say("another server is using this data folder; stop that one first"))},
                      folder);
    }
    const Status loaded = depot->load();
    return {std::move(depot), loaded.diagnostics()};
}

Status Depot::load() {
    Diagnostics faults = loadInto(register_, folder_ / "register", registerFile).diagnostics();
    append(faults, loadInto(revisions_, folder_ / "revisions", revisionsFile).diagnostics());
    const auto key = faults.empty() ? KeyPair::keptIn(folder_ / "key") : faults;
    if (key) {
        key_ = *key;
    }
    return {Done{}, key.diagnostics()};
}

Status Depot::savePeople() {
    if (savedEdition_ == register_.edition()) {
        return Done{};
    }
    Status saved = writeSecret(folder_ / "register", registerFile.around(packed(register_)));
    savedEdition_ = saved ? register_.edition() : savedEdition_;
    return saved;
}

Status Depot::saveInvite(Right right, const Invite& invite) const {
    return writeSecret(inviteFile(folder_, right), toText(invite) + '\n');
}

Status Depot::setRevisions(const Revisions& revisions) {
    Status saved = writeFile(folder_ / "revisions", revisionsFile.around(packed(revisions)));
    if (!saved) {
        return saved;
    }
    revisions_ = revisions;
    std::set<Digest> needed;
    for (const auto& manifest : {revisions.current, revisions.previous}) {
        for (const Blob& blob : manifest ? manifest->blobs() : std::vector<Blob>()) {
            needed.insert(blob.digest);
        }
    }
    blobs_.keep(needed, spareBytes);
    return saved;
}

} // namespace populace::net
