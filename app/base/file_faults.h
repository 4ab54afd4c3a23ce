#pragma once

#include "base/fault.h"

/// Why a file cannot be read or written.
namespace lightcone::faults {

struct NoSuchFile {
    static QString words() { return Tr::tr("There is no such file."); }
};

struct IsFolder {
    static QString words() { return Tr::tr("This is a folder, not a file."); }
};

struct CannotRead {
    static QString words() { return Tr::tr("The file cannot be read. Check its permissions."); }
};

struct FileTooLarge {
    Number limitInMiB;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The file is larger than the limit of %1 MiB."), limitInMiB);
    }
};

struct NoSuchFolder {
    static QString words() { return Tr::tr("Nothing was written: the folder does not exist."); }
};

struct CannotWrite {
    static QString words() { return Tr::tr("Nothing was written: the file or its folder cannot be written to."); }
};

struct WriteFailed {
    static QString words() { return Tr::tr("Writing failed, perhaps on a full disk. Any old file is unchanged."); }
};

struct HeldByAnother {
    static QString words() {
        return Tr::tr(
            "Nothing was written: another program has locked the file. Close it there, or choose another name.");
    }
};

struct OverwriteFailed {
    static QString words() {
        return Tr::tr(
            "Writing failed half-way while another program had the file open. Write it again, under another name.");
    }
};

struct IsSource {
    static QString words() {
        return Tr::tr("Nothing was written: the trace was read from this file. Choose another name.");
    }
};

struct SameOutput {
    QString other;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("Nothing was written: this is the same file as “%1”, and each needs its own."), other);
    }
};

struct EmptyFile {
    static QString words() { return Tr::tr("The file is empty: it holds no statement."); }
};

struct NotText {
    static QString words() { return Tr::tr("These bytes are not text. Save the file as UTF-8."); }
};

} // namespace lightcone::faults
