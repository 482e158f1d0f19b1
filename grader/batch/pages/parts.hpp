#pragma once

// What the staff's pages are put together from.

#include "batch/pages/pages.hpp"

namespace pg::inline batch {

extern const std::string_view staff_style;

Html hyperlink(const std::string& address, const Html& content);

/// The address, from the class's page, of a file in a student's folder.
std::string student_address(const StudentId& id, std::string_view file = staff_page_name);

/// A section with a heading, which `#id` leads to.
Html titled_section(const std::string& id, const std::string& title, const Html& content);

/// With line numbers. If `anchored`, `#` and `source_anchor` leads to each line.
Html source_listing(const Excerpt& shown, bool anchored);
std::string source_anchor(const std::string& path, int line);

/// A item's evidence, sources and remedies. `page` is the address of the student's page.
Html queue_item_details(const QueueItem& item, const std::string& page);

Html flag_chips(const Strings& flags);

Html score_section(const ClassResults& results);
Html case_section(const ClassResults& results);
Html queue_section(const ClassResults& results);

}  // namespace pg::inline batch
