; Backtracking: counts the ways to place ten queens.
; expect: E0CF
%define FRAMES 3000
%include "frame.inc"
frame:  xor ax, ax
        xor bx, bx
        xor dx, dx
        mov di, bp
        call place
        ret
place:  cmp ax, 3FFh
        je .found
        mov cx, ax
        or cx, bx
        or cx, dx
        not cx
        and cx, 3FFh
.next:  jcxz .done
        mov si, cx
        neg si
        and si, cx
        xor cx, si
        push ax
        push bx
        push cx
        push dx
        or ax, si
        or bx, si
        add bx, bx
        or dx, si
        shr dx, 1
        call place
        pop dx
        pop cx
        pop bx
        pop ax
        jmp .next
.found: add [es:di], bl
        add di, 7
.done:  ret
