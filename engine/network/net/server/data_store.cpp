#include "net/server/data_store.h"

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
/// Room to resume a publication that was cut off.
constexpr std::uintmax_t spareBytes = std::uintmax_t{256} << 20U;

template <class T>
Status loadInto(T& value, const fs::path& file, const Envelope& envelope) {
    const auto bytes = readIfExists(file);
    const auto read = !bytes           ? bytes.diagnostics()
                      : bytes->empty() ? Result<T>(T())
                                       : envelope.open<T>(*bytes);
    if (read) {
        value = *read;
    }
    return {Done{}, inFile(read.diagnostics(), file)};
}

} // namespace

fs::path DataStore::inviteFile(const fs::path& folder, AccessLevel right) {
    constexpr std::array names{"visitor.invite", "publisher.invite", "owner.invite"};
    return folder / names.at(static_cast<std::size_t>(right));
}

DataStore::DataStore(const fs::path& folder, int lock)
    : folder_(folder), lock_(lock), blobs_(folder / "blobs"), avatars_(folder / "avatars") {}

DataStore::~DataStore() {
    close(lock_);
}

Result<std::unique_ptr<DataStore>> DataStore::open(const fs::path& folder) {
    std::error_code fault;
    if (fs::create_directories(folder, fault)) {
        fs::permissions(folder, fs::perms::owner_all, fault);
    }
    const int lock = fault ? -1 : ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        return inFile(
            {error(phrase("cannot use this as a data folder: {}",
                          std::generic_category().message(fault ? fault.value() : errno)))},
            folder);
    }
    std::unique_ptr<DataStore> dataStore(new DataStore(folder, lock));
    if (::flock(lock, LOCK_EX | LOCK_NB) != 0) {
        return inFile(
            {error(phrase("another server is using this data folder; stop that one first"))},
            folder);
    }
    const Status loaded = dataStore->load();
    return {std::move(dataStore), loaded.diagnostics()};
}

Status DataStore::load() {
    Diagnostics faults = loadInto(users_, folder_ / "register", registerFile).diagnostics();
    append(faults, loadInto(revisions_, folder_ / "revisions", revisionsFile).diagnostics());
    const auto key = faults.empty() ? KeyPair::loadOrCreate(folder_ / "key") : faults;
    if (key) {
        key_ = *key;
    }
    return {Done{}, key.diagnostics()};
}

Status DataStore::saveUsers() {
    if (savedVersion_ == users_.version()) {
        return Done{};
    }
    Status saved = writeSecret(folder_ / "register", registerFile.wrap(serialize(users_)));
    savedVersion_ = saved ? users_.version() : savedVersion_;
    return saved;
}

Status DataStore::saveInvite(AccessLevel right, const Invite& invite) const {
    return writeSecret(inviteFile(folder_, right), toText(invite) + '\n');
}

Status DataStore::setRevisions(const Revisions& revisions) {
    Status saved = writeFile(folder_ / "revisions", revisionsFile.wrap(serialize(revisions)));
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
    blobs_.evictExcept(needed, spareBytes);
    return saved;
}

} // namespace populace::net
