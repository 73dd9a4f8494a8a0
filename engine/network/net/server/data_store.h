#pragma once

#include "net/server/user_registry.h"

namespace populace::net {

/// What has been published.
struct Revisions {
    std::uint32_t count = 0;
    std::optional<Manifest> current;
    std::optional<Manifest> previous;

    auto members() { return std::tie(count, current, previous); }
};

/// A server's data folder, which one server locks at a time. Each file is replaced atomically.
class DataStore {
public:
    // The file that holds the default invite for an access level, for `@FILE`.
    static std::filesystem::path inviteFile(const std::filesystem::path& folder, AccessLevel right);

    /// Makes whatever is missing. It changes nothing in a folder that it cannot read.
    static Result<std::unique_ptr<DataStore>> open(const std::filesystem::path& folder);
    DataStore(const DataStore&) = delete;
    DataStore& operator=(const DataStore&) = delete;
    ~DataStore();

    const KeyPair& key() const { return key_; }
    const BlobStore& blobs() const { return blobs_; }
    const BlobStore& avatars() const { return avatars_; }

    UserRegistry& users() { return users_; }
    /// Saves the registry only if it has changed.
    Status saveUsers();
    Status saveInvite(AccessLevel right, const Invite& invite) const;

    const Revisions& revisions() const { return revisions_; }
    /// Blobs that no revision needs are kept only up to a size limit.
    Status setRevisions(const Revisions& revisions);

    std::filesystem::path runFile() const { return folder_ / "run"; }

private:
    DataStore(const std::filesystem::path& folder, int lock);
    Status load();

    std::filesystem::path folder_;
    int lock_;
    KeyPair key_ = KeyPair::generate();
    BlobStore blobs_;
    BlobStore avatars_;
    UserRegistry users_;
    unsigned savedVersion_ = 0;
    Revisions revisions_;
};

} // namespace populace::net
