#include "formats/files.hpp"
#include "formats/json.hpp"
#include "formats/outputs.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

#include <burrowbound/error.hpp>

using namespace burrowbound;

TEST_CASE("a file is replaced only on commit, and no temporary file stays behind") {
    const testing::TempFolder folder;
    const auto path = folder.write(u8"é游戏 x", "old");
    {
        FileReplacement abandoned{path};
        FileReplacement rival{path};
        abandoned.write("half");
        rival.write("new");
        CHECK(read_file(path) == "old");
        rival.commit();
    }
    CHECK(read_file(path) == "new");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}

TEST_CASE("our temporary files are told from other people's") {
    const testing::TempFolder folder;
    const FileReplacement open{folder.path() / "file"};
    CHECK(is_temporary_file(*std::filesystem::directory_iterator{folder.path()}));
    for (const char* name : {"my-backup.tmp", "burrowbound-.tmp", "burrowbound-old.tmp",
                             "burrowbound-12.tmp.json", "my-burrowbound-12.tmp"}) {
        CHECK_FALSE(is_temporary_file(name));
    }
}

TEST_CASE("an output past the limits of reading is refused") {
    std::string json = "{\"rows\":[";
    for (int i = 0; i < max_json_containers; ++i) json += "[],";
    CHECK_THROWS_WITH(check_readable(json), ContainsSubstring("could not be read back"));
    CHECK_NOTHROW(check_readable(json.substr(0, json.size() / 2)));
}

TEST_CASE("replacing keeps a link a link, and a private file private") {
    constexpr auto owner_only =
        std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    const testing::TempFolder folder;
    const auto real = folder.write("real", "old");
    std::filesystem::permissions(real, owner_only);
    std::filesystem::create_symlink("real", folder.path() / "link");
    replace_file(folder.path() / "link", "new");
    CHECK(std::filesystem::is_symlink(folder.path() / "link"));
    CHECK(read_file(real) == "new");
    CHECK(std::filesystem::status(real).permissions() == owner_only);
}

TEST_CASE("a file that cannot be read or written is named") {
    const testing::TempFolder folder;
    CHECK_THROWS_WITH(read_file(folder.path() / "absent"),
                      ContainsSubstring("absent: cannot open"));
    CHECK_THROWS_AS(read_file(folder.path()), InputError);
    CHECK_THROWS_WITH(replace_file(folder.path() / "no" / "file", "x"),
                      ContainsSubstring("file: cannot write"));
    CHECK_THROWS_AS(replace_file(folder.path(), "x"), InputError);
}
