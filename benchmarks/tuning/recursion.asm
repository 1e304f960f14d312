; Recursion with stack frames: the towers of Hanoi, plotting each move.
; expect: 0AE4
%define FRAMES 2700
%include "frame.inc"
frame:  push 15
        push bp
        call hanoi
        ret
hanoi:  enter 0, 0
        mov cx, [bp + 6]
        jcxz .done
        dec cx
        push cx
        mov ax, [bp + 4]
        add ax, cx
        push ax
        push cx
        push ax
        call hanoi
        mov al, [bp + 4]
        add [es:di], al
        inc di
        call hanoi
.done:  leave
        ret 4
