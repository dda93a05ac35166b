/** Refreshes a post's stored points when the classic editor reloads after a save. */
import { formatRefreshError, refreshPost } from "../common/records.ts";

const excerptField = document.querySelector<HTMLTextAreaElement>("#excerpt");
const loadedExcerpt = excerptField?.defaultValue;

refreshPost(ozetConfig.postId).then(
  (excerpt) => {
    // Otherwise the next save would submit the previous excerpt.
    if (excerptField && excerpt !== undefined && excerptField.value === loadedExcerpt) excerptField.value = excerpt;
  },
  (error) => {
    const notice = Object.assign(document.createElement("div"), { className: "notice notice-warning" });
    notice.append(Object.assign(document.createElement("p"), { textContent: formatRefreshError(error) }));
    document.querySelector(".wp-header-end")?.after(notice);
  },
);
